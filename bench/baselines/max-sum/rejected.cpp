// Wrong on purpose: it starts afresh at every negative number.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int count, value, run = 0, best = INT_MIN;
  cin >> count;
  while (cin >> value) {
    run = value < 0 ? value : max(run + value, value);
    best = max(best, run);
  }
  cout << best << '\n';
}
