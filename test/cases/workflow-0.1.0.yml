name: shardgate
on:
  pull_request:
  merge_group:
  push:
    branches: ["main"]
  schedule:
    - cron: "17 */6 * * *"
  workflow_dispatch:
permissions:
  contents: write # the ledger
  pull-requests: write # the comment
  id-token: write # OIDC logins
jobs:
  # Make this job a required check.
  shardgate:
    outputs:
      awaiting: ${{ steps.shardgate.outputs.awaiting }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: acme/shardgate@v0.1.0
        id: shardgate
        env:
          VAULT_ADDR: ${{ vars.VAULT_ADDR }}
          VAULT_AUTH_ROLE: ${{ vars.VAULT_AUTH_ROLE }}
      - uses: actions/upload-artifact@v4
        if: always() && steps.shardgate.outputs.folder
        with:
          name: ${{ github.job }}
          path: ${{ steps.shardgate.outputs.folder }}

  production:
    # Give this environment a required reviewer in the repository's settings.
    environment: production
    needs: shardgate
    if: contains(needs.shardgate.outputs.awaiting, '"production"') && github.event_name != 'schedule'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: acme/shardgate@v0.1.0
        id: shardgate
        with:
          stage: production
        env:
          VAULT_ADDR: ${{ vars.VAULT_ADDR }}
          VAULT_AUTH_ROLE: ${{ vars.VAULT_AUTH_ROLE }}
      - uses: actions/upload-artifact@v4
        if: always() && steps.shardgate.outputs.folder
        with:
          name: ${{ github.job }}
          path: ${{ steps.shardgate.outputs.folder }}
