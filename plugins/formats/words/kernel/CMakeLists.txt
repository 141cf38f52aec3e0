# NOMINSIZE optimises for speed.
nanobind_add_module(words_kernel NOMINSIZE LTO module.cpp packer.cpp)
target_compile_features(words_kernel PRIVATE cxx_std_17)
target_include_directories(words_kernel PRIVATE ../../../kernel_support)
set_target_properties(words_kernel PROPERTIES OUTPUT_NAME _kernel)
install(TARGETS words_kernel LIBRARY DESTINATION cwkit_plugins/formats/words)
