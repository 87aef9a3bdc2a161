//===- Mangle.cpp - Mangles a name and a signature ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Implements the subset of Itanium mangling that builtins use. A type is
// written layer by layer, from the pointer to the value type, and each layer is
// recorded so that a repetition becomes a substitution (S_, S0_, ...).
//
//===----------------------------------------------------------------------===//

#include "parse/Signature.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;

namespace {

/// The layers of a type, outermost first. Each can be the target of a
/// substitution.
enum class TypeLayer : uint8_t { Pointer, Qualified, Atomic, Value };

class Mangler {
public:
  Mangler(SmallVectorImpl<char> &Out, ManglingScheme Scheme)
      : Out(Out), Scheme(Scheme) {}

  void write(StringRef Text) { Out.append(Text.begin(), Text.end()); }
  void write(char C) { Out.push_back(C); }
  void writeName(StringRef Name);
  void writeType(OCLType Ty, TypeLayer FirstLayer = TypeLayer::Pointer);

private:
  void writeNumber(size_t N);
  void writeValueType(OCLType Ty, ManglingScheme NameScheme);
  void writeSPIRVOpaqueType(OCLType Ty);
  bool writeSubstitution(OCLType Ty, TypeLayer CurrentLayer);

  SmallVectorImpl<char> &Out;
  ManglingScheme Scheme;
  SmallVector<std::pair<OCLType, TypeLayer>, 16> Substitutions;
};

} // namespace

/// The Itanium encoding of the builtin type \p Base.
static StringRef getScalarEncoding(Kind Base) {
  switch (Base) {
  case Kind::Char:
    return "c";
  case Kind::UChar:
    return "h";
  case Kind::Short:
    return "s";
  case Kind::UShort:
    return "t";
  case Kind::Int:
    return "i";
  case Kind::UInt:
    return "j";
  case Kind::Long:
    return "l";
  case Kind::ULong:
    return "m";
  case Kind::Half:
    return "Dh";
  case Kind::Float:
    return "f";
  case Kind::Double:
    return "d";
  case Kind::Bool:
    return "b";
  case Kind::Void:
    return "v";
  default:
    llvm_unreachable("Base is not a scalar kind");
  }
}

void Mangler::writeNumber(size_t N) {
  if (N >= 10)
    writeNumber(N / 10);
  write(hexdigit(N % 10));
}

void Mangler::writeName(StringRef Name) {
  writeNumber(Name.size());
  write(Name);
}

bool Mangler::writeSubstitution(OCLType Ty, TypeLayer CurrentLayer) {
  const auto *It = find(Substitutions, std::pair(Ty, CurrentLayer));
  if (It == Substitutions.end())
    return false;
  write('S');
  if (size_t Index = It - Substitutions.begin()) {
    SmallString<4> Digits;
    APInt(32, Index - 1).toStringUnsigned(Digits, 36);
    write(Digits);
  }
  write('_');
  return true;
}

void Mangler::writeSPIRVOpaqueType(OCLType Ty) {
  SmallString<64> Name;
  raw_svector_ostream OS(Name);
  auto Mode = static_cast<unsigned>(Ty.Mode);
  if (Ty.Base == Kind::Pipe) {
    OS << "__spirv_Pipe__" << Mode;
  } else {
    const ImageInfo &Image = getImageInfo(Ty.Shape);
    OS << (Ty.Base == Kind::Image ? "__spirv_Image" : "__spirv_SampledImage")
       << "__void_" << unsigned(Image.Dim) << '_' << Image.IsDepth << '_'
       << Image.IsArrayed << '_' << Image.IsMultisampled << "_0_0_" << Mode;
  }
  writeName(Name);
}

void Mangler::writeValueType(OCLType Ty, ManglingScheme NameScheme) {
  if (Ty.LaneCount > 1) {
    write("Dv");
    writeNumber(Ty.LaneCount);
    write('_');
    write(getScalarEncoding(Ty.Base));
    return;
  }

  // SPIR-V friendly IR mangles an opaque type as a pointer to a named type. Its
  // inner layers occupy substitution indices that are never referenced.
  if (NameScheme == ManglingScheme::SPIRV && Ty.Base >= Kind::Event) {
    bool IsQualified = Ty.Base >= Kind::Sampler;
    write(!IsQualified ? "P" : Ty.Base == Kind::Sampler ? "PU3AS2" : "PU3AS1");
    Substitutions.append(1 + IsQualified, {OCLType(), TypeLayer::Value});
  }

  for (const MangledTypeName &TypeName : NamedTypes)
    if (TypeName.Base == Ty.Base)
      return writeName(NameScheme == ManglingScheme::SPIRV ? TypeName.SPIRV
                                                           : TypeName.OpenCL);
  if (NameScheme == ManglingScheme::SPIRV)
    return writeSPIRVOpaqueType(Ty);
  writeName(SmallString<48>(
      {"ocl_", getImageInfo(Ty.Shape).Name, getAccessSuffix(Ty.Mode)}));
}

void Mangler::writeType(OCLType Ty, TypeLayer FirstLayer) {
  bool IsAtomic = Ty.Qualifiers & AtomicQualifier;
  bool IsQualified = Scheme == ManglingScheme::OpenCL ||
                     Ty.AddrSpace != PrivateSpace ||
                     (Ty.Qualifiers & ~AtomicQualifier);
  TypeLayer CurrentLayer = FirstLayer;
  if (!Ty.isPointer())
    CurrentLayer = TypeLayer::Value;
  if (CurrentLayer == TypeLayer::Qualified && !IsQualified)
    CurrentLayer = TypeLayer::Atomic;
  if (CurrentLayer == TypeLayer::Atomic && !IsAtomic)
    CurrentLayer = TypeLayer::Value;

  // The inner layers are substituted regardless of the pointer's qualifiers.
  if (CurrentLayer >= TypeLayer::Atomic)
    Ty = Ty.getPointeeType();
  if (CurrentLayer == TypeLayer::Value && Ty.LaneCount == 1 &&
      Ty.Base <= Kind::Void)
    return write(getScalarEncoding(Ty.Base));
  if (writeSubstitution(Ty, CurrentLayer))
    return;

  switch (CurrentLayer) {
  case TypeLayer::Pointer:
    write('P');
    writeType(Ty, TypeLayer::Qualified);
    break;
  case TypeLayer::Qualified:
    if (Ty.AddrSpace != PrivateSpace) {
      write('U');
      writeName(SmallString<8>({"AS", utostr(Ty.AddrSpace)}));
    }
    if (Ty.Qualifiers & VolatileQualifier)
      write('V');
    if (Ty.Qualifiers & ConstQualifier)
      write('K');
    writeType(Ty, TypeLayer::Atomic);
    break;
  case TypeLayer::Atomic:
    write("U7_Atomic");
    writeType(Ty, TypeLayer::Value);
    break;
  case TypeLayer::Value:
    // Given a pointer to __spirv_Event, the translator declares the type twice.
    writeValueType(
        Ty, FirstLayer == TypeLayer::Pointer ? Scheme : ManglingScheme::OpenCL);
    break;
  }
  Substitutions.emplace_back(Ty, CurrentLayer);
}

void ocllower::mangle(SmallVectorImpl<char> &Out, StringRef Name,
                      const Signature &Sig, ManglingScheme Scheme) {
  Mangler M(Out, Scheme);
  M.write("_Z");
  M.writeName(Name);
  for (OCLType Parameter : Sig.Parameters)
    M.writeType(Parameter);
  if (Sig.IsVariadic)
    M.write('z');
  else if (Sig.Parameters.empty())
    M.write('v');
}
