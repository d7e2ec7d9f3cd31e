# Does DP-SGD keep its promise? Needs the dp extra.
run:
  log_dir: privmeter_runs
audit:
  privacy_game: dp_audit
  report_log: digits_dp_audit
  num_canaries: 500
train:
  model_name: nn
  optimizer: Adam
  epochs: 30
  batch_size: 128
  learning_rate: 0.01
  dp: {epsilon: 2, delta: 1.0e-5, clip: 1}
data:
  dataset: digits
