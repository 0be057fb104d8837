// What solutions most often use without including it, since the site's own headers bring it along.

#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>

// GCC's library has these two for any integer. libc++, as on macOS, has no `__lg`, and its `__gcd`
// is a private one that refuses signed numbers.
#ifdef _LIBCPP_VERSION
#include <numeric>

namespace std {
template <class T> constexpr T __judge_gcd(T a, T b) { return b == 0 ? a : __judge_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }
}  // namespace std
#define __gcd __judge_gcd
#endif
