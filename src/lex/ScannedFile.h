#ifndef HIPIFY_LEX_SCANNEDFILE_H
#define HIPIFY_LEX_SCANNEDFILE_H

#include "lex/Token.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace hipify {

/// How deep conditionals, and includes, may nest.
inline constexpr unsigned MaxNesting = 256;

enum class DirectiveKind : uint8_t {
  Other,
  If,
  Ifdef,  ///< Also `#elifdef`.
  Ifndef, ///< Also `#elifndef`.
  Else,
  Endif,
  Define,
  Undef,
  Include,
  Error,
};

struct Directive {
  DirectiveKind Kind = DirectiveKind::Other;
  /// From the `#` to the end of the logical line.
  llvm::ArrayRef<Token> Tokens;
  /// Where its first line starts, and the line after its last.
  uint32_t LineBegin = 0, LineEnd = 0;
  /// For a conditional, the branch that it opens; for `#endif`, that it closes.
  uint32_t Controls = 0;
  /// For `#include`, the path as written, without its delimiters.
  llvm::StringRef Path;
  bool Angled = false;
  /// Whether it stands between two declarations, outside all braces.
  bool AtFileScope = false;

  /// Whether it opens a branch.
  bool isConditional() const {
    return Kind >= DirectiveKind::If && Kind <= DirectiveKind::Else;
  }
  /// What follows the directive's name.
  llvm::ArrayRef<Token> operands() const {
    return Tokens.drop_front(std::min<size_t>(2, Tokens.size()));
  }
};

/// One arm of a conditional. Branch 0 is the whole file.
struct Branch {
  uint32_t Parent = 0;
  /// The first arm of the same conditional, and the next one or 0.
  uint32_t FirstArm = 0, NextArm = 0;
  /// The directives before and after its contents.
  uint32_t Opener = 0, Closer = 0;
  bool IsHeaderGuard = false;
};

enum class ScopeKind : uint8_t {
  File,
  Namespace,
  Linkage, ///< `extern "C" {`
  Class,
  Enum,
  Function,
  Block, ///< Any other braces.
};

/// What one pair of braces holds. Scope 0 is the whole file.
struct Scope {
  ScopeKind Kind = ScopeKind::File;
  uint32_t Parent = 0;
  /// The function whose body this is or lies in, or 0.
  uint32_t Function = 0;
  /// The first token of the declaration or statement, and its `{`.
  const Token *Head = nullptr, *Open = nullptr;
  /// The name of a function, a class or a namespace; or null.
  const Token *Name = nullptr;
};

struct Comment {
  llvm::StringRef Text;
  uint32_t Offset = 0;

  /// The word after `hipify-half:`, if the comment addresses this tool.
  llvm::StringRef marker() const;
};

/// A stretch of bytes, from Begin up to End.
struct Span {
  uint32_t Begin = 0, End = 0;
};

/// The tokens and the shape of one source, through every `#if` branch and macro
/// body. It refers to the text, which must outlive it and end in a NUL.
class ScannedFile {
public:
  /// Fails only where conditionals nest deeper than MaxNesting.
  static llvm::Expected<ScannedFile> scan(llvm::StringRef Text);

  ScannedFile(ScannedFile &&) noexcept = default;

  llvm::StringRef text() const { return Text; }
  llvm::StringRef text(TokenRange Range) const {
    return Text.slice(Range.First->Offset, Range.Last->endOffset());
  }
  llvm::ArrayRef<Token> tokens() const {
    return llvm::ArrayRef(Tokens).drop_front();
  }
  llvm::ArrayRef<Comment> comments() const { return Comments; }
  /// From each `hipify-half: off` comment to its `on`.
  llvm::ArrayRef<Span> offRegions() const { return OffRegions; }
  llvm::ArrayRef<Directive> directives() const {
    return llvm::ArrayRef(Directives).drop_front();
  }
  llvm::ArrayRef<Branch> branches() const { return Branches; }
  llvm::ArrayRef<Scope> scopes() const { return Scopes; }

  const Directive &directive(uint32_t Index) const { return Directives[Index]; }
  const Directive &directiveOf(const Token &Tok) const {
    return Directives[Tok.Directive];
  }
  const Scope &scopeOf(const Token &Tok) const { return Scopes[Tok.Scope]; }
  /// Whether \p Tok is ordinary code or part of a macro's definition.
  bool isCode(const Token &Tok) const {
    return !Tok.Directive || directiveOf(Tok).Kind == DirectiveKind::Define;
  }
  /// The tokens between a branch's two directives.
  llvm::ArrayRef<Token> contents(const Branch &Arm) const;
  /// Whether branch \p Inner is \p Outer or lies within it.
  bool isWithin(uint32_t Inner, uint32_t Outer) const;

  /// The branch that a comment or a blank at \p Offset lies in.
  uint32_t branchAt(uint32_t Offset) const;
  /// The token that holds the byte at \p Offset, or else the next one.
  const Token &tokenAt(uint32_t Offset) const;
  /// Each identifier that is spelled \p Name, in order. The first call builds
  /// an index, so threads must not share a file that is asked this.
  llvm::ArrayRef<const Token *> spellings(llvm::StringRef Name) const;
  /// Counted from 1.
  unsigned lineOf(uint32_t Offset) const;
  unsigned lineCount() const {
    return LineBegins.size() - (LineBegins.back() == Text.size());
  }
  uint32_t lineBegin(uint32_t Offset) const;
  /// Where the line after that of \p Offset begins, or the end of the text.
  uint32_t nextLineBegin(uint32_t Offset) const;
  /// The `<<<<<<<` of a merge conflict that was left in the file, or null.
  const Token *conflictMarker() const;
  /// The line ending that the file uses.
  llvm::StringRef newline() const;

private:
  explicit ScannedFile(llvm::StringRef Text) : Text(Text) {}

  void findLines();
  void lex();
  void findOffRegions();
  void linkTokens();
  void classifyDirectives();
  llvm::Error findBranches();
  void findScopes();

  llvm::StringRef Text;
  /// Tokens[0] is the End token, and Directives[0] stands for no directive.
  std::vector<Token> Tokens;
  std::vector<Directive> Directives;
  std::vector<Comment> Comments;
  std::vector<Span> OffRegions;
  std::vector<Branch> Branches;
  std::vector<Scope> Scopes;
  std::vector<uint32_t> LineBegins;
  mutable llvm::DenseMap<llvm::StringRef, llvm::SmallVector<const Token *, 2>>
      Spellings;
};

} // namespace hipify

#endif
