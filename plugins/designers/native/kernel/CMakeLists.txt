nanobind_add_module(design_kernel NOMINSIZE LTO
  annealer.cpp difficulty.cpp lexicon.cpp module.cpp moves.cpp search.cpp shape.cpp)
target_compile_features(design_kernel PRIVATE cxx_std_17)
if(NOT MSVC)
  # A fused multiply-add rounds differently, and a seed must give the same grids on every machine.
  target_compile_options(design_kernel PRIVATE -ffp-contract=off -fno-trapping-math)
endif()
target_include_directories(design_kernel PRIVATE ../../../kernel_support)
target_link_libraries(design_kernel PRIVATE Threads::Threads)
set_target_properties(design_kernel PROPERTIES OUTPUT_NAME _kernel)
install(TARGETS design_kernel LIBRARY DESTINATION cwkit_plugins/designers/native)
