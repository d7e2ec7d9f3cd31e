# One record, when the attacker knows the rest of the training set.
# privmeter game --cf configs/game_samples_leave_one_out.yaml
run:
  random_seed: 1234
  log_dir: privmeter_runs
audit:
  report_log: digits_samples_leave_one_out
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
  split_method: leave_one_out
