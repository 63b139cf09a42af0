// The largest sum of neighbouring numbers.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int count, value, run = 0, best = INT_MIN;
  cin >> count;
  while (cin >> value) {
    run = max(run + value, value);
    best = max(best, run);
  }
  cout << best << '\n';
}
