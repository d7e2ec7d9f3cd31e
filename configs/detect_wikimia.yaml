# Every method on WikiMIA. For a local copy, give its path and `format: parquet`.
model:
  model_id: EleutherAI/pythia-160m
data:
  data_path: swj0419/WikiMIA
  text_column: input
  text_length: 32
methods:
  - type: loss
  - type: zlib
  - type: lower
  - {type: mink, params: {ratio: 0.2}}
  - type: minkpp
  - type: ref
    params: &smaller
      reference_model: {model_id: EleutherAI/pythia-70m}
  - {type: ez, params: *smaller}
  - {type: wbc, params: *smaller}
  - type: pac
  - type: recall
  - type: conrecall
  - type: samia
  - {type: dcpdd, params: {file_num: 1}}
  - {type: neighbour, params: {num_neighbours: 10}}
output_dir: ./results
