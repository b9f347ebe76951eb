# Runs the same script as a local CI run, and audits the production dependencies.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Chromium, Firefox, JavaScriptCore, PostgreSQL and Redis from Debian's packages.
    container: node:26-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      # Without --omit=dev: the site and the CLI bundle some development dependencies.
      - run: npm audit
