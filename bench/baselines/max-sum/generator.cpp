#include "testlib.h"

int main(int argc, char *argv[]) {
  registerGen(argc, argv, 1);
  std::vector<int> values(rnd.next(1, 30));
  for (int &value : values) value = rnd.next(-1000, 1000);
  println(values.size());
  println(values);
}
