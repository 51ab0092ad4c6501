name: Cardwright
description: Check and price rosters and homebrew, and mark their faults on the pull request.
inputs:
  source:
    description: The files or folders to check, one a line.
    default: .
  strict:
    description: Whether warnings fail the check.
    default: "true"
  game:
    description: The game of files that name none, such as spreadsheets.
    default: ""
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install Cardwright
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/cardwright"
        PATH="$RUNNER_TEMP/cardwright/bin:$RUNNER_TEMP/cardwright/Scripts:$PATH"
        python -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Validate
      shell: bash
      env:
        SOURCE: ${{ inputs.source }}
        STRICT: ${{ inputs.strict }}
        GAME: ${{ inputs.game }}
      run: |
        PATH="$RUNNER_TEMP/cardwright/bin:$RUNNER_TEMP/cardwright/Scripts:$PATH"
        words=(--format github)
        if [ "$STRICT" = true ]; then words+=(--strict); fi
        if [ -n "$GAME" ]; then words+=(--game "$GAME"); fi
        words+=(--)
        while IFS= read -r line; do
          if [ -n "$line" ]; then words+=("$line"); fi
        done <<<"$SOURCE"
        cardwright validate "${words[@]}"
