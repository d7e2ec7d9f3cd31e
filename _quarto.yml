project:
  type: website
  output-dir: _docs
  resources: [manual/bundles/*]

format:
  html:
    theme: default  # The others load a web font.
    css: site.css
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
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*
      - section: Manual
        contents:
          - manual/install.md
          - manual/verdicts.md
          - manual/files.md
          - manual/audit.md
          - manual/classifiers.md
          - manual/games.md
          - manual/detect.md
          - manual/study.md
          - manual/risk.md
          - manual/evidence.md
          - manual/format.md
          - manual/configuration.ipynb
          - manual/performance.md
          - manual/reliability.md
          - manual/from-privacy-meter.md
          - manual/from-fast-mia.md
          - manual/from-tre-slm.md
      - section: Checks
        contents:
          - manual/calibration.ipynb
          - manual/tampering.ipynb
          - manual/properties.ipynb
          - manual/two-nodes.ipynb
          - manual/gpu.ipynb
      - section: API
        contents: api/**
