# Publishes the site to the gh-pages branch, from which Pages serves it and Colab opens the tutorials.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write

concurrency: publish

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: quarto-dev/quarto-actions/setup@v2
      - name: Set the address
        run: sed -i "s|^repository =.*|repository = $GITHUB_REPOSITORY|" settings.ini
      - run: make docs
      - name: Push the site
        run: |
          touch _docs/.nojekyll
          git checkout --orphan gh-pages
          git rm -r --quiet --cached --force .
          git --work-tree _docs add --all --force
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit --message "Publish $GITHUB_SHA"
          git push --force origin gh-pages
