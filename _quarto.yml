project:
  type: website
  output-dir: _docs
  resources: [manual/bundles/*]

format:
  html:
    theme: cosmo
    toc: true
    keep-md: true
    html-math-method: mathml
  commonmark: default

website:
  title: privmeter_nb
  navbar:
    search: true
  sidebar:
    style: floating
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*
      - section: Manual
        contents: manual/*
      - section: API
        contents: api/**
