# The whole repository is checked, because a change to one file can break another that includes it.
- id: cardwright
  name: Cardwright
  description: Check and price rosters and homebrew.
  entry: cardwright validate
  args: [.]
  language: python
  pass_filenames: false
  files: '(?i)\.(ya?ml|json|csv|tsv|xlsx)$'
