name: grader
description: Grade a console program, with a job summary, annotations and JUnit XML
inputs:
  suite:
    description: A suite's folder or file, or a bundled suite's name
    required: true
  submission:
    description: The file or folder to grade
    default: .
  min-score:
    description: The pass mark, in points or as a percentage
    default: 100%
  artifact:
    description: The name under which the JUnit file is published
    default: grader-junit
runs:
  using: composite
  steps:
    - name: Install the grader
      shell: bash
      run: |
        python3 -m venv "$RUNNER_TEMP/grader"
        "$RUNNER_TEMP/grader/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      env:
        SUITE: ${{ inputs.suite }}
        SUBMISSION: ${{ inputs.submission }}
        MIN_SCORE: ${{ inputs.min-score }}
      run: |
        "$RUNNER_TEMP/grader/bin/grader" check --github --min-score "$MIN_SCORE" \
          --junit "$RUNNER_TEMP/grader-junit.xml" -- "$SUITE" "$SUBMISSION"
    - name: Publish JUnit
      if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/grader-junit.xml
