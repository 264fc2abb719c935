"""Summarise expenses.csv, whose lines are `category,amount`."""

from pathlib import Path


def load() -> dict[str, list[float]]:
    spent: dict[str, list[float]] = {}
    for line in Path("expenses.csv").read_text().splitlines():
        category, amount = line.split(",")
        spent.setdefault(category, []).append(float(amount))
    return spent


def main() -> None:
    spent = load()
    while True:
        choice = input("1) total 2) average 3) save 4) quit: ")
        if choice == "1":
            print(f"Total: {sum(map(sum, spent.values())):.2f}")
        elif choice == "2":
            amounts = spent.get(input("Category: "))
            if amounts:
                print(f"Average: {sum(amounts) / len(amounts):.2f}")
            else:
                print("No such category.")
        elif choice == "3":
            rows = [f"{name} {sum(spent[name]):.2f}\n" for name in sorted(spent)]
            Path("report.txt").write_text("".join(rows))
            print("Saved report.txt")
        elif choice == "4":
            break
        else:
            print("Invalid choice.")


if __name__ == "__main__":
    main()
