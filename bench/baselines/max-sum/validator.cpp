#include "testlib.h"

int main(int argc, char *argv[]) {
  registerValidation(argc, argv);
  int count = inf.readInt(1, 100000, "n");
  inf.readEoln();
  inf.readInts(count, -1000, 1000, "a");
  inf.readEoln();
  inf.readEof();
}
