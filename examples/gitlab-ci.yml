# Copy this to .gitlab-ci.yml, and set GRADER_SOURCE to the grader's git+https URL or a wheel.
grade:
  image: python:3.12
  variables:
    SUITE: lfill
    SUBMISSION: .
    MIN_SCORE: 100%
  script:
    - python3 -m venv .grader
    - .grader/bin/pip install --quiet "$GRADER_SOURCE"
    - .grader/bin/grader check --min-score "$MIN_SCORE" --junit grader-junit.xml -- "$SUITE" "$SUBMISSION"
  artifacts:
    when: always
    reports:
      junit: grader-junit.xml
