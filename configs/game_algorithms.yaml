# A training algorithm, averaged over 16 models.
# privmeter game --cf configs/game_algorithms.yaml
run:
  random_seed: 1234
  log_dir: privmeter_runs
audit:
  report_log: digits_algorithms
  privacy_game: avg_privacy_loss_training_algo
  algorithm: population
  signal: loss
train:
  model_name: nn
  num_target_model: 16
  optimizer: Adam
  epochs: 60
  batch_size: 64
  learning_rate: 0.01
  weight_decay: 0
data:
  dataset: digits
  f_train: 0.3
  f_test: 0.3
  f_audit: 0.4
  split_method: no_overlapping
