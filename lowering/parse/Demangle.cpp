//===- Demangle.cpp - Parses a symbol into a signature --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Symbol splits off the function name without demangling, because most symbols
// are rejected by name. parseParameters() runs LLVM's Itanium demangler on each
// parameter and converts its nodes to an OCLType.
//
//===----------------------------------------------------------------------===//

#include "parse/Signature.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/ItaniumDemangle.h"
#include "llvm/Support/Allocator.h"

using namespace llvm;
using namespace ocllower;
namespace itanium = llvm::itanium_demangle;

namespace {

/// The demangler's node allocator. The inline buffer avoids heap allocation for
/// the signatures of builtins.
class NodeArena {
public:
  void reset() {}

  template <typename T, typename... Args> T *makeNode(Args &&...Arguments) {
    return new (allocate(sizeof(T))) T(std::forward<Args>(Arguments)...);
  }

  void *allocateNodeArray(size_t Count) {
    return allocate(Count * sizeof(itanium::Node *));
  }

private:
  void *allocate(size_t Size) {
    Size = alignTo(Size, Alignment);
    if (UsedBytes + Size > sizeof(InlineBuffer))
      return OverflowAllocator.Allocate(Size, Alignment);
    return InlineBuffer + std::exchange(UsedBytes, UsedBytes + Size);
  }

  static constexpr size_t Alignment = alignof(std::max_align_t);
  alignas(Alignment) char InlineBuffer[2048];
  size_t UsedBytes = 0;
  BumpPtrAllocator OverflowAllocator;
};

} // namespace

Symbol::Symbol(StringRef SymbolName) {
  if (!SymbolName.consume_front("_Z")) {
    Name = SymbolName;
    return;
  }
  size_t Length = 0;
  if (SymbolName.size() > MaxSymbolLength || SymbolName.starts_with("0") ||
      SymbolName.consumeInteger(10, Length) || Length >= SymbolName.size() ||
      SymbolName[Length] == 'I')
    return;
  Name = SymbolName.take_front(Length);
  MangledParameters = SymbolName.drop_front(Length);
}

static OCLType parseTypeName(StringRef Name) {
  Kind Base = StringSwitch<Kind>(Name)
                  .Case("float", Kind::Float)
                  .Case("int", Kind::Int)
                  .Case("unsigned int", Kind::UInt)
                  .Case("long", Kind::Long)
                  .Case("unsigned long", Kind::ULong)
                  .Case("char", Kind::Char)
                  .Case("unsigned char", Kind::UChar)
                  .Case("short", Kind::Short)
                  .Case("unsigned short", Kind::UShort)
                  .Case("double", Kind::Double)
                  .Case("half", Kind::Half)
                  .Case("bool", Kind::Bool)
                  .Case("void", Kind::Void)
                  .Default(Kind::Unknown);
  if (Base != Kind::Unknown)
    return Base;
  for (const MangledTypeName &TypeName : NamedTypes)
    if (Name == TypeName.OpenCL || Name == TypeName.SPIRV)
      return TypeName.Base;

  if (!Name.consume_front("ocl_"))
    return {};
  for (Access Mode : {Access::Read, Access::Write, Access::ReadWrite}) {
    if (!Name.consume_back(getAccessSuffix(Mode)))
      continue;
    std::optional<ImageShape> Shape = parseImageShape(Name);
    if (!Shape)
      break;
    OCLType Image(Kind::Image);
    Image.Shape = *Shape;
    Image.Mode = Mode;
    return Image;
  }
  return {};
}

static const itanium::NameType *getAsNameType(const itanium::Node *N) {
  return N && N->getKind() == itanium::Node::KNameType
             ? static_cast<const itanium::NameType *>(N)
             : nullptr;
}

/// The name of \p N if it is a NameType; empty otherwise.
static StringRef getNodeName(const itanium::Node *N) {
  const itanium::NameType *Name = getAsNameType(N);
  return Name ? StringRef(Name->getName()) : StringRef();
}

static OCLType convertNode(const itanium::Node *N);

static OCLType convertVectorNode(const itanium::VectorType &Vector) {
  OCLType Element = parseTypeName(getNodeName(Vector.getBaseType()));
  unsigned LaneCount = 0;
  if (Element.Base > Kind::Bool ||
      getNodeName(Vector.getDimension()).getAsInteger(10, LaneCount) ||
      !isVectorWidth(LaneCount))
    return {};
  return Element.withLanes(LaneCount);
}

static OCLType convertPointerNode(const itanium::PointerType &Pointer) {
  unsigned AddrSpace = PrivateSpace;
  unsigned Qualifiers = 0;
  const itanium::Node *N = Pointer.getPointee();
  while (true) {
    if (N->getKind() == itanium::Node::KQualType) {
      const auto &QualNode = static_cast<const itanium::QualType &>(*N);
      if (QualNode.getQuals() & itanium::QualConst)
        Qualifiers |= ConstQualifier;
      if (QualNode.getQuals() & itanium::QualVolatile)
        Qualifiers |= VolatileQualifier;
      N = QualNode.getChild();
    } else if (N->getKind() == itanium::Node::KVendorExtQualType) {
      const auto &VendorNode =
          static_cast<const itanium::VendorExtQualType &>(*N);
      StringRef Name = VendorNode.getExt();
      if (Name == "_Atomic")
        Qualifiers |= AtomicQualifier;
      else if (!Name.consume_front("AS") || Name.getAsInteger(10, AddrSpace) ||
               AddrSpace >= NotAPointer)
        return {};
      N = VendorNode.getTy();
    } else {
      break;
    }
  }

  OCLType Pointee = convertNode(N);
  // SPIR-V friendly IR mangles an opaque type as a pointer to a named type.
  if (getNodeName(N).starts_with("__spirv_"))
    return Pointee;
  return Pointee.isPointer() ? OCLType()
                             : Pointee.getPointerType(AddrSpace, Qualifiers);
}

static OCLType convertNode(const itanium::Node *N) {
  switch (N->getKind()) {
  case itanium::Node::KNameType:
    return parseTypeName(getNodeName(N));
  case itanium::Node::KVectorType:
    return convertVectorNode(static_cast<const itanium::VectorType &>(*N));
  case itanium::Node::KPointerType:
    return convertPointerNode(static_cast<const itanium::PointerType &>(*N));
  case itanium::Node::KVendorExtQualType: {
    // Clang declares the value of atomic_store on a half as an atomic_half.
    const auto &VendorNode =
        static_cast<const itanium::VendorExtQualType &>(*N);
    return VendorNode.getExt() == "_Atomic" &&
                   getNodeName(VendorNode.getTy()) == "half"
               ? Kind::Half
               : Kind::Unknown;
  }
  default:
    return {};
  }
}

std::optional<Signature> ocllower::parseParameters(StringRef MangledParameters,
                                                   ManglingScheme Scheme) {
  Signature Sig;
  if (MangledParameters == "v")
    return Sig;

  itanium::ManglingParser<NodeArena> Parser(MangledParameters.begin(),
                                            MangledParameters.end());
  while (Parser.numLeft() != 0) {
    if (Parser.numLeft() == 1 && Parser.consumeIf('z')) {
      Sig.IsVariadic = true;
      break;
    }
    bool IsPrivate =
        Parser.look() == 'P' && !StringRef("UVKr").contains(Parser.look(1));
    itanium::Node *Parameter = Parser.parseType();
    if (!Parameter)
      return std::nullopt;
    // Clang adds a substitution for the private pointee. No builtin refers to
    // it, so a placeholder keeps the later indices correct.
    if (IsPrivate && Scheme == ManglingScheme::OpenCL)
      Parser.Subs.push_back(Parameter);
    Sig.Parameters.push_back(convertNode(Parameter));
  }
  return Sig;
}
