image: docker.io/valkey/valkey:8.1
maxMemory: 64mb
