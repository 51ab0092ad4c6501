# Checks the pack at each push, and marks faults on pull requests.
# Cardwright is not on PyPI. CARDWRIGHT_SOURCE below is the address that pip installs it from, in the form
# git+https://HOST/OWNER/cardwright@TAG. Write it there, or set a repository variable of that name.
name: Cardwright
on: [push, pull_request]
permissions:
  contents: read
jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Cardwright
        env:
          CARDWRIGHT_SOURCE: ${{ vars.CARDWRIGHT_SOURCE }}
        run: python -m pip install "${CARDWRIGHT_SOURCE:?See the top of this workflow.}"
      - name: Validate
        run: cardwright validate . --strict --format github
