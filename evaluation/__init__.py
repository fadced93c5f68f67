"""Labels, scores and training for the models in `cuda_errors.resolve`. See docs/scores.md."""
