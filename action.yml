name: shardgate
description: Plans an app-interface repository on pull requests, gates the merge, and applies on the default branch.
branding:
  icon: git-merge
  color: green
inputs:
  token:
    description: Writes the comment and the Git ledger.
    default: ${{ github.token }}
  repo:
    description: The folder that holds data/ and resources/.
    default: .
  check:
    description: How plans are checked (server, read-only or offline). By default, as shardgate.yml says.
  name:
    description: Tells this installation's comment from another's. By default, the folder's name.
  all:
    description: Visit every shard, not only those that changed.
    default: "false"
  allow-rewrite:
    description: Apply although the default branch's history was rewritten.
    default: "false"
  trust-head:
    description: Use a pull request's own connections and settings, which nobody may have reviewed.
    default: "false"
  cache-dir:
    description: A cached folder in which plans are kept for reuse.
  output-dir:
    description: Where the full report is saved. By default, a folder under RUNNER_TEMP.
outputs:
  ok:
    description: Whether the run passed, as true or false.
  shards:
    description: The number of shards that were planned or applied.
  changes:
    description: The number of changes.
  deletions:
    description: How many of the changes are deletions.
  markdown:
    description: The path of the full report, as Markdown.
  json:
    description: The path of the full report, as JSON.
runs:
  using: node24
  main: dist/action.js
