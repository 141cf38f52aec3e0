#pragma once

#include "random.hpp"
#include "regions.hpp"

namespace cwkit::fill {

// A compact region of a board's open cells, grown round a slot.
class Patch {
public:
    explicit Patch(const Model& model)
        : has_cell_(model.cells.size()), cells_in_slot_(model.slots.size()) {}

    // Starts afresh, and takes in whole slots until it has `size` cells or no neighbour is left.
    void grow(Board& board, u32 seed, u32 size, Random& random);
    // The same, but it keeps what it has.
    void extend(Board& board, u32 seed, u32 size, Random& random);

    const Region& region() const { return region_; }
    // Whether no neighbour was left when it last grew.
    bool is_closed() const { return is_closed_; }
    bool has_cell(u32 cell) const { return has_cell_[cell]; }
    bool has_slot(u32 slot) const { return cells_in_slot_[slot] > 0; }

private:
    Region region_;
    bool is_closed_ = false;
    std::vector<bool> has_cell_;
    std::vector<u32> cells_in_slot_;
};

}  // namespace cwkit::fill
