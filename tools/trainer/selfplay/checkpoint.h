// A checkpoint is a trainer's model, byte for byte. It is replaced whole, so training can be stopped at any time.
#pragma once
#include <stdio.h>
#include <stdlib.h>

// A new checkpoint holds only the networks, and the rest of the model stays zero.
static void load(const char *path, void *model, size_t size) {
  FILE *file = fopen(path, "rb");
  if (!file || !fread(model, 1, size, file) || fclose(file)) {
    fprintf(stderr, "%s is no checkpoint\n", path);
    exit(1);
  }
}

static void save(const char *path, const void *model, size_t size) {
  char draft[4096];
  snprintf(draft, sizeof draft, "%s.part", path);
  FILE *file = fopen(draft, "wb");
  if (!file || fwrite(model, size, 1, file) != 1 || fclose(file) || rename(draft, path)) {
    perror(path);
    exit(1);
  }
}
