// Support headers are not recorded, since a patch or a port in place has no
// record. Each has a checksum instead, which shows whether it has been edited.

#include "project/output/Replace.h"
#include "project/output/Writer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MD5.h"

using namespace llvm;

namespace hipify {

/// As cmake/StampSupport.cmake writes them.
static constexpr StringLiteral Stamp = "// Part of hipify-half ";
static constexpr StringLiteral ChecksumLabel = "// Checksum: ";

/// The first half of the MD5 of each header of release 0.2, which had none.
static constexpr uint64_t Release02[] = {
    0x06ada1661fbafb67, 0x0712eeb97284d586, 0x07bd4ab5fe73db7b,
    0x0e0ac01a975ae623, 0x127e45afaa9e23a6, 0x16f5f7b3e6e04616,
    0x1894bca7f3bc2b40, 0x1bdab4af01a18ba5, 0x1f425b27a75f5395,
    0x25f3b581c16925e6, 0x261a9012d5ca53de, 0x27186fbbcc827728,
    0x2736fa5452b02cb4, 0x2e49cec010b52731, 0x3070dff8b50c72d0,
    0x311fc0a0177c9e1c, 0x33ad78785dd95900, 0x344533245dfe536f,
    0x35e3cf4edea19480, 0x36120ce2411ee2af, 0x3819c8f9318320ab,
    0x386f9e753585ae74, 0x3bf7d07afb3c5835, 0x3e1e47ac83a83d24,
    0x42b1861d8b6394f4, 0x43ee85ce95130994, 0x441a85212139f582,
    0x444f43acbb649011, 0x46f5e1153bb0c34a, 0x4a9cc0ad584c0d57,
    0x4adb2fee9b21367d, 0x4b829415b7b12e09, 0x4b85422826310cae,
    0x4c08fe8a4f070abe, 0x4c2e7c0eee97adaa, 0x4f916d3a7f4b3aa1,
    0x514393a2fef0bc4e, 0x51e272acc91c6b9d, 0x54c40914c28b9b31,
    0x56eb0cab0f616b85, 0x59a1609114c1901e, 0x5bc2711000a57164,
    0x5bc435ae21a11862, 0x5c211ffb1d2a4fe6, 0x5c2f9f57fd438828,
    0x5dc59d7b8ae93c40, 0x69116b8b874d7cde, 0x6dd8c13e33e8bc3d,
    0x6e735763aa7f07f7, 0x73c06f95b6f567e6, 0x77ae862e82f320df,
    0x781dd92c2f79e0bd, 0x7cef034e73971a27, 0x7cfd14d8044a405c,
    0x7df8070ba4d49639, 0x7f9eb18a6ece622d, 0x8272ea41081cf6a0,
    0x8563c3badf222938, 0x859b134a9d96a331, 0x871c07b35dc7a942,
    0x877c329f3b0ab53b, 0x88da6a48ef8dd3aa, 0x8a53650ec23154ca,
    0x8ac73b253611f2fe, 0x8bfe5127ee3ca472, 0x904f2d306113430c,
    0x935b912b18b7ef38, 0x9893df9a1c39f91f, 0x9a47ceb6c46eb406,
    0x9c3d995d587f6095, 0x9c4d885402a95415, 0xa766e6396ef37af0,
    0xa8602d739dc6ac15, 0xac18c6a143570f97, 0xac23d12057b19d84,
    0xad194ca8a3c1a8c6, 0xae0e0fdc3808d6a0, 0xae54775a9d24f9ae,
    0xaf0ea3ee14e34e7f, 0xafa9741eb0ff0084, 0xb097030d39ff5755,
    0xb17ee6c8c5e451d6, 0xb7e1859fdafdabaa, 0xb8fd6e462941b2d0,
    0xb90a3990d1b31755, 0xb9398bbdbeac650e, 0xb9adf42c8f2d8684,
    0xc02bfdf924539820, 0xc3666229a791d018, 0xc4bd4e6c7d80aa22,
    0xc826093b20e65f0d, 0xc8aef0d623fe1e6a, 0xc9e974a5f5dbb62b,
    0xca18fa8cc9908a95, 0xca5b63cf69f5b2da, 0xd0ba0a8d6fd47d26,
    0xd2270ce6c00c3d3f, 0xd25407e603dc9f5d, 0xd3c58f54f8364a01,
    0xd51988225ed35a7d, 0xd6f740614a1c1df3, 0xdb553afc98f1572c,
    0xdd84f23d3a2c5131, 0xddabbff45d89be4c, 0xe0a961aaa7b009ac,
    0xe0ef2f833ed7c740, 0xe11b23105bcd24e5, 0xe2e1fb69cf860f1a,
    0xe4c394f0e2c201de, 0xe5cd80269a8465a2, 0xee0dfbf7c4f86c72,
    0xeef12227a69afac7, 0xf11d981f65b8750c, 0xf4429d42cb0f9365,
    0xf6c4ee50de85d7dd, 0xfaf94c3730a64aaf, 0xfb62a72ab7d73bf6,
    0xfc31f7d68d6e6792, 0xff659534fe7e2cdc};

static bool isAsWritten(std::string Text) {
  // git may have checked it out with Windows's line ends.
  erase(Text, '\r');
  const auto [Before, Rest] = StringRef(Text).split(ChecksumLabel);
  const auto [Checksum, After] = Rest.split('\n');
  MD5 Hash;
  Hash.update(Before);
  Hash.update(After);
  const SmallString<32> Sum = Hash.final().digest();
  uint64_t Half = 0;
  return Rest.empty() ? !Sum.substr(0, 16).getAsInteger(16, Half) &&
                            is_contained(Release02, Half)
                      : Sum == Checksum;
}

void writeSupportHeader(const Writer &Out, const Output &Header,
                        Receipt &Result) {
  const std::string Target = followLinks(Header.Path);
  const Content New{.Text = Header.Text};
  const Digest Seen = stateOf(Target), Wanted = New.state();
  if (Seen == Wanted)
    return;
  const auto Write = [&]() -> Error {
    std::string Old;
    if (Seen != NoFile && !Out.Options.Force) {
      consumeError(readSource(Target).moveInto(Old));
      const bool IsStamped = StringRef(Old).contains(Stamp);
      if (IsStamped ? !isAsWritten(Old) : Out.Options.Backups) {
        if (Error Failure = backUp(Target, Header.Path))
          return Failure;
        const std::string Shown = Out.Planned.spell(Header.Path);
        if (IsStamped)
          Result.Notes.push_back("the support header " + Shown +
                                 " is replaced; your edits are in its .prehip");
        else
          Result.BackedUp.push_back(Shown);
      }
    }
    return replaceIfUnchanged(Target, Seen, New, Wanted);
  };
  // What does not exist is no input, and asking costs more than the write.
  if (Seen == NoFile)
    Out.change(Header.Path, Write, Result);
  else
    Out.changeFile(Header.Path, Write, Result);
}

} // namespace hipify
