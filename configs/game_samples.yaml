# One record, with the rest of each training set drawn at random.
# privmeter game --cf configs/game_samples.yaml
run:
  random_seed: 1234
  log_dir: privmeter_runs
audit:
  report_log: digits_samples
  privacy_game: privacy_loss_sample
  signal: rescaled_logits
  data_idx: 5
train:
  model_name: nn
  data_idx: 5
  num_in_models: 20
  num_out_models: 20
  optimizer: Adam
  epochs: 60
  batch_size: 64
  learning_rate: 0.01
  weight_decay: 0
data:
  dataset: digits
  f_train: 0.3
  split_method: uniform
