// Marsaglia's XORWOW generator, in a state with the members and the seeding of
// cuRAND's. hipRAND's state hides its members, and has a constructor.

#ifndef HIPIFY_HALF_DETAIL_XORWOW_H
#define HIPIFY_HALF_DETAIL_XORWOW_H

#include "../overloads.h"

namespace hipify_half::rand {

struct xorwow_state {
  unsigned d, v[5];
  /// Whether the second of a pair of normal numbers is waiting.
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;

  HIPIFY_HALF_BOTH_SIDES unsigned next() {
    const unsigned mixed = v[0] ^ v[0] >> 2;
    for (int word = 0; word < 4; ++word)
      v[word] = v[word + 1];
    v[4] ^= v[4] << 4 ^ mixed ^ mixed << 1;
    d += 362437;
    return v[4] + d;
  }
};

/// A step is linear in the 160 bits of `v`. So n steps are the sum of those of
/// the next 160 states that x^n selects, modulo the step's characteristic
/// polynomial.
HIPIFY_HALF_BOTH_SIDES void jump(xorwow_state &state, unsigned long long count,
                                 bool counts_sequences) {
  // For n = 4^k, and then for n = 2^67 * 4^k, where k is 0 to 31.
  static constexpr unsigned powers[64][5] = {
      {0x00000002, 0x00000000, 0x00000000, 0x00000000, 0x00000000},
      {0x00000010, 0x00000000, 0x00000000, 0x00000000, 0x00000000},
      {0x00010000, 0x00000000, 0x00000000, 0x00000000, 0x00000000},
      {0x00000000, 0x00000000, 0x00000001, 0x00000000, 0x00000000},
      {0xbebd3534, 0x7064f5bc, 0x20be29eb, 0x536d5b32, 0x063a0069},
      {0xed64ec08, 0xafc48684, 0xd81c59ee, 0x1640314f, 0x2bf0ccef},
      {0x9d10e028, 0xee56d79c, 0xfb1b3286, 0x0f747418, 0x26f9476d},
      {0x3f490634, 0x9ae593fc, 0x1a95bb6b, 0xda10a3fc, 0xa3abaf54},
      {0xfb9680e9, 0xbdaba0b2, 0x3986540f, 0x23fe6ccc, 0x0994e82f},
      {0x32da6db4, 0x80135829, 0x3abd4734, 0x2060c3f9, 0x38b2dd97},
      {0x0c5b636f, 0x4407a814, 0x60204515, 0x5bd4dbd2, 0x2509eeb5},
      {0x21e9179d, 0x2b57aa94, 0x5f06e1fc, 0x6735dc98, 0x9aa0181f},
      {0x793adf2b, 0x3d3e75c8, 0x0b091758, 0x9deb3f50, 0xbcd116ec},
      {0xfa8fc346, 0x694921b1, 0xf2bd4c48, 0x8b05ae1b, 0x2de7aee2},
      {0xf144e1f3, 0xb9b4b3c4, 0x8222f622, 0x9072105a, 0x66083550},
      {0xbd734cf1, 0x9254a905, 0xfb38236d, 0x11e62fd3, 0xf9e7d21e},
      {0x943999e4, 0xc05db913, 0x4e4010f3, 0x9b865d3d, 0x0fd64174},
      {0x19eb1bbb, 0xbaea3750, 0x0fa8f206, 0xd49dd019, 0x9b3bccaf},
      {0xc97b5642, 0x2ebac13d, 0xbfe04058, 0x2c6a7132, 0x576780a5},
      {0x0ac5eea9, 0xa37bfcd3, 0x790ec91d, 0xba339dbc, 0xc83db5cd},
      {0xa33b53ff, 0x1ce9360d, 0x4727f89b, 0x05eacbcd, 0x01632278},
      {0x22b4f98c, 0xd23a7f5a, 0x8d420edd, 0xeadda806, 0xcfd2a002},
      {0xf66ad52b, 0x3ab8e3d7, 0x1e8352a4, 0xe44a8605, 0x6c106869},
      {0x79a31c08, 0xc28d5d18, 0x91649708, 0x8b1bb8f8, 0xf9158a86},
      {0x670f870e, 0xa7bb9766, 0xef013c78, 0xeb4a1373, 0x256f3323},
      {0xf333af18, 0x3b4e266b, 0xa872663e, 0x3888cd82, 0x4daf13ec},
      {0x75689dc9, 0x036bf3a9, 0x64ce979c, 0x3bdff14f, 0x51e43048},
      {0xef06fe75, 0xefd6d1d8, 0x09319075, 0x69d568f5, 0x5b2bd898},
      {0xf05ae255, 0xc4df4ca0, 0xf032420c, 0xf44ae9f0, 0xe0298de2},
      {0x02308bc9, 0xdbe74dee, 0xf4c5fe7d, 0xaac571a1, 0xaa1f5f8b},
      {0x6e8043ca, 0x0ed24ff6, 0x1e668b6a, 0x538fc45f, 0x4bfb509d},
      {0x9f564f7b, 0x543973e4, 0x9b33ee2c, 0x149df73a, 0x58f31585},
      {0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2},
      {0xa7474d19, 0x37c549e0, 0x140877d2, 0x24c43924, 0xcd52ebec},
      {0xfcc8f692, 0x35aa698a, 0x04ebbf85, 0x448304b0, 0x082f3fd5},
      {0xe502f5b3, 0x77859d31, 0x97e1cbb3, 0xea09047a, 0x61d5f37e},
      {0xb3a15db4, 0xc6df3330, 0x1a8be751, 0xf1e4b221, 0x6bb61c05},
      {0x19e2bee8, 0xf8974218, 0x4e65536a, 0xa2570336, 0xe9b88082},
      {0x0e2cae2e, 0xd1011279, 0x58923768, 0x2bf650ba, 0xc985bcda},
      {0x146281e7, 0xa45b4452, 0xafa8c695, 0x74a0ac94, 0x4b250e0a},
      {0x89658c8b, 0xf3914315, 0xa73fe84b, 0x3c5fadb6, 0xadba8dd6},
      {0x82161afc, 0x9bb13c55, 0xfd20d7fb, 0x306d90b9, 0x92bf386f},
      {0x3e9058c1, 0x71da9705, 0xe2cb1f2b, 0x73456536, 0xbd6501b6},
      {0xb1321eb5, 0xb06d01a2, 0x51532012, 0x8fb59962, 0x141d3b0b},
      {0xa0ffe9a4, 0xf57be00e, 0xe706880c, 0x191211ef, 0xee5664fb},
      {0xe129d45d, 0xac3e698b, 0xd61f79fd, 0x7a72a28b, 0x7f4942be},
      {0x874e26a7, 0x33bc5a47, 0xad95cba5, 0x67651c39, 0xf1f07dca},
      {0x4b324c2e, 0x2bdcc5a0, 0x53eb4240, 0xcac4fbc1, 0x13e529e7},
      {0x5fe4b704, 0xd77445c3, 0xb80eeb3c, 0x6720fc6d, 0x7da33f71},
      {0x27786b0d, 0x55a8b8bb, 0xad73d087, 0x548172a6, 0xb8dcb607},
      {0x1e9372dd, 0xe081adcc, 0xf9650df2, 0x0ad599e4, 0x21aeba83},
      {0x552ec26f, 0x2663dad8, 0x25bf8d5e, 0x538f9e9b, 0x804bfd4c},
      {0xab750c90, 0x454415ef, 0xd94a347c, 0xd23c81be, 0x551c7096},
      {0xbc6d2665, 0xc1fd8153, 0xd43c38c9, 0xd70344cc, 0x279357c0},
      {0x88aced61, 0x3925e5e8, 0xc8af3caa, 0xefa299b1, 0xbc1538f8},
      {0xc3051a0a, 0x11a68894, 0x0ec32c75, 0xb9e1af76, 0x45d20f13},
      {0x54f062f0, 0xcf7989d8, 0x443e496b, 0x17d83e81, 0xa2be8639},
      {0x267af43c, 0x14dfd913, 0x2dbb25b6, 0x227b1a06, 0x24402bc6},
      {0xad66cdfe, 0x7cfa6a50, 0x8fca746a, 0x7b18f04b, 0x28eeb28f},
      {0x37abb017, 0x7735fb03, 0x557fb7cd, 0x520ea993, 0x69e4a18d},
      {0x53140fdd, 0x0dfb37a9, 0x88772b05, 0x20be07e3, 0x128c07bd},
      {0x1e72e926, 0x829ca1d2, 0x084c2bd7, 0xcea065e7, 0xd2b401bf},
      {0x93d21898, 0x97c7960e, 0xb2899f9d, 0xd528a53d, 0x04f33fca},
      {0x06e1a24f, 0x4a7295af, 0x5534bfe6, 0x452ec8f1, 0x79685920},
  };
  if (!counts_sequences)
    state.d += 362437 * static_cast<unsigned>(count);
  for (int row = counts_sequences ? 32 : 0; count != 0; ++row, count >>= 2)
    for (unsigned times = count & 3; times != 0; --times) {
      xorwow_state ahead = state;
      for (unsigned &word : state.v)
        word = 0;
      for (const unsigned terms : powers[row])
        for (int term = 0; term < 32; ++term, ahead.next())
          for (int word = 0; word < 5; ++word)
            state.v[word] ^= ahead.v[word] & (0 - (terms >> term & 1));
    }
}

HIPIFY_HALF_BOTH_SIDES void start(xorwow_state &state, unsigned long long seed,
                                  unsigned long long sequence,
                                  unsigned long long offset) {
  const unsigned low = (static_cast<unsigned>(seed) ^ 0xaad26b49) * 1099087573;
  const unsigned high =
      (static_cast<unsigned>(seed >> 32) ^ 0xf7dcefdd) * 2591861531U;
  state = {6615241 + high + low,
           {123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high,
            5783321 + low},
           0,
           0,
           0,
           0};
  jump(state, sequence, true);
  jump(state, offset, false);
}

} // namespace hipify_half::rand

#endif // HIPIFY_HALF_DETAIL_XORWOW_H
