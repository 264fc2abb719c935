import io
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.intake.classes import single_submission
from grader.intake.contents import read_contents
from support import ADD_PY, ADDER, grader, write, zipped


def tarred(files, mode="w:gz", kind=tarfile.REGTYPE):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size, info.type, info.linkname = len(content), kind, "target"
            archive.addfile(info, io.BytesIO(content))
    return data.getvalue()


def contents_of(folder, name, data):
    return read_contents(single_submission(write(folder, {name: data}) / name))


def with_header_byte(data, offset, value):
    """Changes a field in the central directory of a zip with one member."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + bytes([value]) + data[at + 1 :]


def link():
    info = zipfile.ZipInfo("add.py")
    info.external_attr = 0o120777 << 16
    return zipped({info: "elsewhere"})


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)}) if depth else zipped({"a.py": "x"})


ONE = zipped({"a.py": "x" * 99})


@pytest.mark.parametrize(
    ("name", "data", "found"),
    [
        (
            "a.zip",
            zipped({"hw/": "", "hw/a.py": "", "__MACOSX/hw/._a.py": "", "hw/._a.py": ""}),
            "hw/a.py",
        ),
        ("a.ZIP", zipped({"hw\\": "", "hw\\a.py": ""}), "hw/a.py"),
        ("a.zip", zipped({"hw/in.tgz": tarred({"./a.py": b""})}), "hw/in.tgz/a.py"),
        ("a.tar", tarred({"a.py": b""}, "w"), "a.py"),
        ("a.tar.xz", tarred({"a.py": b""}, "w:xz"), "a.py"),
        ("a.zip", tarred({"a.py": b""}, "w:bz2"), "a.py"),
        ("a.zip", zipped({"cafe\u0301.py": ""}), "café.py"),
        ("a.zip", zipped({"cafXX.py": ""}).replace(b"XX", "é".encode()), "café.py"),
        ("a.zip", zipped({"cafX.py": ""}).replace(b"cafX", "café".encode("cp437")), "café.py"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_archives_as_students_make_them(tmp_path, name, data, found):
    assert list(contents_of(tmp_path, name, data).files) == [found]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.zip", ONE[:40], "damaged"),
        ("a.tgz", tarred({"a.py": b"x"})[:-6], "damaged"),
        ("a.zip", b"", "not a zip or tar"),
        ("a.rar", b"Rar!\x1a\x07", "not a zip or tar"),
        ("a.zip", with_header_byte(ONE, 8, 1), "encrypted"),
        ("a.zip", with_header_byte(ONE, 10, 9), "unsupported"),
        ("a.zip", zipped({"../a.py": ""}), "leads outside"),
        ("a.zip", zipped({"x\\..\\..\\a.py": ""}), "leads outside"),
        ("a.tgz", tarred({"/a.py": b""}), "leads outside"),
        ("a.zip", link(), "link"),
        ("a.tgz", tarred({"a.py": b""}, kind=tarfile.LNKTYPE), "link"),
        ("a.zip", zipped({"big": bytes(65 << 20)}), "larger than 64 MB"),
        ("a.zip", zipped({str(n): "" for n in range(2001)}), "2,000 files"),
        ("a.zip", nested(3), "nested more than 3"),
        ("a.zip", zipped({"d/" * 30 + "a.py": ""}), "too deep"),
        ("a.zip", zipped({"a": "", "a/b": ""}), "two different things"),
        ("a.zip", zipped({"n" * 300: ""}), "unusable name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_unpacked_goes_to_a_human(tmp_path, name, data, reason):
    contents = contents_of(tmp_path, name, data)
    assert reason in contents.problem and not contents.files


@given(st.sampled_from([ONE, tarred({"a.py": b"x"}, "w")[:1024], nested(1)]), st.data())
def test_a_damaged_archive_never_raises(tmp_path_factory, archive, data):
    damaged = bytearray(archive)
    for _ in range(data.draw(st.integers(1, 3))):
        damaged[data.draw(st.integers(0, len(archive) - 1))] = data.draw(st.integers(0, 255))
    contents = contents_of(tmp_path_factory.getbasetemp(), "fuzz.zip", bytes(damaged))
    assert not any(".." in name.split("/") or name.startswith("/") for name in contents.files)


def test_check_takes_an_archive_and_a_bad_one_affects_only_its_owner(project):
    project.write_suite(ADDER)
    project.enrol(
        {"ann.tar.gz": tarred({"hw/add.py": ADD_PY.encode("utf-16")}), "bob.zip": ONE[:40]}
    )
    assert grader("check", project.suite, project.class_ / "ann.tar.gz").returncode == 0
    done = project.grade()
    assert (done.returncode, project.scores()) == (3, {"ann": 3, "bob": None})
    assert "Look at bob: `bob.zip` is a damaged archive." in done.stdout
