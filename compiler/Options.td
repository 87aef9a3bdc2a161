//===- Options.td - Command-line options of ocl2spv -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "llvm/Option/OptParser.td"

class Section<string title> : OptionGroup<title>, HelpText<title>;
class LongFlag<string name, string help> : Flag<["--"], name>, HelpText<help>;
class ShortFlag<string name, string help> : Flag<["-"], name>, HelpText<help>;
class ValueOption<string name, string meta, string help>
    : JoinedOrSeparate<["-"], name>, MetaVarName<meta>, HelpText<help>;

class JoinedOption<string name, string meta, string help>
    : Joined<["-"], name>, MetaVarName<meta>, HelpText<help>;

multiclass LongOption<string name, string meta, string help> {
  def "" : Joined<["--"], name # "=">, MetaVarName<meta>, HelpText<help>;
  def _separate : Separate<["--"], name>, Alias<!cast<Option>(NAME)>,
                  Flags<[HelpHidden]>;
}

def general : Section<"GENERAL">;
let Group = general in {
  def help : LongFlag<"help", "Show this help">;
  def : ShortFlag<"h", "The same as --help">, Alias<help>;
  def version : LongFlag<"version", "Show the version">;
  def verbose : ShortFlag<"v",
      "Show the version, Clang's arguments and the header search path">;
  def language : ValueOption<"x", "<language>",
      "Read the inputs as cl, clcpp or ir, ignoring file extensions">;
  def optimize : Joined<["-"], "O">, MetaVarName<"<level>">,
      HelpText<"Optimize at level 0, 1, 2 (the default) or 3">;
  def optimize_size : ShortFlag<"Os", "As -O2, but prefer a smaller module">;
  def minimize_size : ShortFlag<"Oz", "As -Os, but inline even less">;
  def library : ShortFlag<"c", "Keep exports and imports, for linking later">;
  def : ShortFlag<"create-library", "The same as -c">, Alias<library>;
  def no_validate : LongFlag<"no-validate", "Do not validate SPIR-V inputs or output">;
  def spec_constant : Joined<["--"], "spec-constant=">,
      MetaVarName<"<id>=<value>">,
      HelpText<"Specialize the constant <id> of the SPIR-V inputs">;
  def jobs : ValueOption<"j", "<n>",
      "With --output-dir, compile <n> files in parallel">;
  defm timeout : LongOption<"timeout", "<seconds>",
      "End a compilation that takes longer; 0 is no limit">;
  defm memory_limit : LongOption<"memory-limit", "<MiB>",
      "End a compilation that uses more memory; 0 is no limit">;
  def serve : Flag<["--"], "serve">, Flags<[HelpHidden]>;
}

def outputs : Section<"OUTPUT">;
let Group = outputs in {
  def output : ValueOption<"o", "<file>",
      "Write to <file>; - is standard output">;
  defm output_dir : LongOption<"output-dir", "<dir>",
      "Compile each input separately, into <dir>">;
  def text : ShortFlag<"S",
      "Write text: SPIR-V assembly, or with --emit-llvm, IR">;
  def emit_llvm : Flag<["--", "-"], "emit-llvm">,
      HelpText<"Write SPIR-V friendly LLVM IR">;
  def raise : Joined<["--"], "raise=">, MetaVarName<"<version>">,
      HelpText<"Write LLVM IR with the builtins of OpenCL C 1.2 or 2.0">;
  def emit_c : LongFlag<"emit-c", "Write a C array, named after the output">;
  def emit_c_named : Joined<["--"], "emit-c=">, MetaVarName<"<name>">,
      HelpText<"Write a C array named <name>">;
  def reflect : LongFlag<"reflect", "Write reflection JSON instead of SPIR-V">;
  def reflect_file : Joined<["--"], "reflect=">, MetaVarName<"<file>">,
      HelpText<"Also write reflection JSON to <file>">;
  def preprocess : ShortFlag<"E", "Write the preprocessed source">;
  def no_line_markers : ShortFlag<"P", "With -E, omit line markers">;
  def dump_macros : ShortFlag<"dM", "With -E, write only the macros">;
  def syntax_only : ShortFlag<"fsyntax-only", "Check the inputs; write nothing">;
  def dependencies : ShortFlag<"M", "Write only a Make rule for each input">;
  def user_dependencies : ShortFlag<"MM", "As -M, without system headers">;
  def phony_targets : ShortFlag<"MP", "Add an empty rule for each header">;
  def depfile : ShortFlag<"MD", "Also write a depfile, <output>.d">;
  def : ShortFlag<"MMD", "The same as -MD">, Alias<depfile>;
  def depfile_name : ValueOption<"MF", "<file>", "Write the depfile to <file>">;
  def depfile_target : ValueOption<"MT", "<target>",
      "Set the depfile's target">;
}

def target : Section<"TARGET">;
let Group = target in {
  def m32 : ShortFlag<"m32", "Use 32-bit addresses">;
  def m64 : ShortFlag<"m64", "Use 64-bit addresses (the default)">;
  defm triple : LongOption<"target", "<triple>",
      "spir or spirv32, as -m32; spir64 or spirv64, as -m64">;
  def : Separate<["-"], "target">, Alias<triple>, MetaVarName<"<triple>">,
      HelpText<"The same as --target">;
  defm target_env : LongOption<"target-env", "<env>",
      "opencl1.2, opencl2.0, opencl2.1, opencl2.2, opencl3.0 or opencl3.1">;
  defm spirv_version : LongOption<"spirv-version", "<version>",
      "Write SPIR-V 1.0 to 1.6 (default: the lowest required)">;
  defm spirv_max_version : LongOption<"spirv-max-version", "<version>",
      "Write no SPIR-V version above <version>">;
  defm spirv_ext : LongOption<"spirv-ext", "<list>",
      "Allow SPIR-V extensions: +SPV_A,+SPV_B or all">;
  defm builtin_library : LongOption<"builtin-library", "<file>",
      "Link the builtins that this bitcode or SPIR-V defines">;
  defm device_info : LongOption<"cl-device-info", "<file>",
      "Read the target from KEY=VALUE lines">;
}

def conformance : Section<"CONFORMANCE SUITE INTERFACE">;
let Group = conformance in {
  defm source : LongOption<"source", "<file>", "Add an input file">;
  defm output_file : LongOption<"output", "<file>", "The same as -o">;
  defm mode : LongOption<"mode", "spir-v", "Set the output mode">;
  def build_options : Flag<["--"], "">, HelpText<"Build options may follow">;
}

def build : Section<"BUILD OPTIONS">;
let Group = build in {
  def define : ValueOption<"D", "<macro>[=<value>]", "Define a macro">;
  def undefine : ValueOption<"U", "<macro>", "Undefine a macro">;
  def include_dir : ValueOption<"I", "<dir>", "Search <dir> for headers">;
  def system_dir : ValueOption<"isystem", "<dir>", "As -I, for system headers">;
  def include_file : Separate<["-"], "include">, MetaVarName<"<file>">,
      HelpText<"Include <file> before the source">;
  def debug : ShortFlag<"g", "Emit debug information">;
  def debug_lines : ShortFlag<"gline-tables-only", "Emit only line numbers">;
  def no_debug : ShortFlag<"g0", "Emit no debug information (the default)">;
  def file_prefix_map : JoinedOption<"ffile-prefix-map=", "<old>=<new>",
      "Replace a path prefix in __FILE__ and in debug information">;
  def debug_prefix_map : JoinedOption<"fdebug-prefix-map=", "<old>=<new>",
      "Replace a path prefix in debug information">;
  def macro_prefix_map : JoinedOption<"fmacro-prefix-map=", "<old>=<new>",
      "Replace a path prefix in __FILE__">;
  def fp_contract : JoinedOption<"ffp-contract=", "<mode>",
      "Fuse a * b + c: off, on (in a statement; the default) or fast">;
  def clang_argument : Separate<["-"], "Xclang">, MetaVarName<"<argument>">,
      HelpText<"Pass <argument> to clang -cc1">;
  def no_warnings : ShortFlag<"w", "Suppress warnings">;
  def warning : Joined<["-"], "W">, MetaVarName<"<warning>">,
      HelpText<"Control one of Clang's warnings; -Werror makes them errors">;
  def cl_std : Joined<["-"], "cl-std=">, MetaVarName<"<version>">,
      HelpText<"CL1.0 to CL3.1 (CL1.2 by default), CLC++1.0 or CLC++2021">;
  def : Joined<["-", "--"], "std=">, Alias<cl_std>, MetaVarName<"<version>">,
      HelpText<"The same as -cl-std">;
  def cl_ext : Joined<["-"], "cl-ext=">, MetaVarName<"<list>">,
      HelpText<"Enable (+) or disable (-) OpenCL C extensions and features; "
               "vendors' builtins are off by default">;
  def cl_no_stdinc : ShortFlag<"cl-no-stdinc", "Do not declare builtins">;
  def cl_opt_disable : ShortFlag<"cl-opt-disable", "The same as -O0">;
  def cl_other : JoinedOption<"cl-", "<option>",
      "Any other OpenCL option of Clang">;
}

class BuildFlag<string name, string help, string clang_name = name>
    : ShortFlag<"cl-" # name, help>, Alias<cl_other>, AliasArgs<[clang_name]>;

let Group = build in {
  def : BuildFlag<"kernel-arg-info", "Keep the names and types of arguments">;
  def : BuildFlag<"single-precision-constant", "Give literals the type float">;
  def : BuildFlag<"fp32-correctly-rounded-divide-sqrt",
      "Round float division and sqrt correctly">;
  def : BuildFlag<"mad-enable", "Allow a less precise a * b + c">;
  def : BuildFlag<"no-signed-zeros", "Ignore the sign of zero">;
  // clLinkProgram uses this spelling up to OpenCL 2.2.
  def : BuildFlag<"no-signed-zeroes", "The same as -cl-no-signed-zeros",
      "no-signed-zeros">;
  def : BuildFlag<"unsafe-math-optimizations", "Allow violations of IEEE 754">;
  def : BuildFlag<"finite-math-only", "Assume no NaN or infinity">;
  def : BuildFlag<"fast-relaxed-math", "Allow all floating-point optimizations">;
  def : BuildFlag<"uniform-work-group-size", "Assume uniform work-groups">;
  def : BuildFlag<"strict-aliasing", "Assume the strictest aliasing rules">;
}

def ignored : Section<"IGNORED OPTIONS">;
let Group = ignored in
  foreach name = ["cl-denorms-are-zero", "cl-no-subgroup-ifp",
                  "enable-link-options"] in
    def : ShortFlag<name, "SPIR-V cannot express this">;

def vendor : OptionGroup<"vendor">, Group<ignored>;
let Group = vendor in {
  def : JoinedOption<"cl-nv-", "<option>", "Warns: for NVIDIA's compiler">;
  def : JoinedOption<"cl-intel-", "<option>", "Warns: for Intel's compiler">;
  // The values of these can also be separate arguments.
  foreach name = ["nv-arch", "nv-maxrregcount", "nv-opt-level",
                  "intel-num-thread-per-eu", "intel-reqd-eu-thread-count"] in
    def : Separate<["-"], "cl-" # name>, Flags<[HelpHidden]>;
}
