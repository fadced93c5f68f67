"""The rules that read a set-up from text: libraries, versions, GPUs, platforms, and whose they are."""
