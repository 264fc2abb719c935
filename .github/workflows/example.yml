# Shows the action at work. In a student's repository, `uses` names this repository and a revision.
name: Example
on: [push, pull_request]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./
        with:
          suite: lfill
          submission: submissions/lfill/off-by-one
          min-score: 90%
