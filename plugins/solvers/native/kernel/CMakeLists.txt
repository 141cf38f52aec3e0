# NOMINSIZE optimises for speed. LTO lets the search inline the board's small methods.
nanobind_add_module(fill_kernel NOMINSIZE LTO
  alphabet.cpp avx2.cpp avx512.cpp board.cpp exhaustive_search.cpp exhaustive_strategy.cpp
  fill_selector.cpp grader.cpp greedy_strategy.cpp growing_search.cpp lexicon.cpp local_search.cpp
  model.cpp module.cpp order_choice.cpp part_search.cpp part_translator.cpp patch.cpp
  placed_words.cpp plan.cpp problem.cpp regions.cpp restart_search.cpp search.cpp simd.cpp team.cpp
  word_matching.cpp)
target_compile_features(fill_kernel PRIVATE cxx_std_17)
if(NOT MSVC)
  # A fused multiply-add rounds differently, and a seed must give the same fills on every machine.
  target_compile_options(fill_kernel PRIVATE -ffp-contract=off)
endif()
target_include_directories(fill_kernel PRIVATE ../../../kernel_support)
target_link_libraries(fill_kernel PRIVATE Threads::Threads)
set_target_properties(fill_kernel PROPERTIES OUTPUT_NAME _kernel)
install(TARGETS fill_kernel LIBRARY DESTINATION cwkit_plugins/solvers/native)
