#include "patch.hpp"

namespace cwkit::fill {

void Patch::grow(Board& board, u32 seed, u32 size, Random& random) {
    for (u32 cell : region_.cells) has_cell_[cell] = false;
    for (u32 slot : region_.slots) cells_in_slot_[slot] = 0;
    region_ = {};
    extend(board, seed, size, random);
}

void Patch::extend(Board& board, u32 seed, u32 size, Random& random) {
    constexpr float NOISE = 5;  // in cells, added at random to each slot's overlap with the patch
    const Model& model = board.model();
    std::vector<u32> frontier{seed};
    while (!frontier.empty() && region_.cells.size() < size) {
        // Next comes a slot that lies mostly in the patch already.
        u32* next = nullptr;
        float most = -1;
        for (u32& slot : frontier) {
            const float inside = (float(cells_in_slot_[slot]) + NOISE * random.fraction()) /
                                 float(model.slots[slot].width);
            if (inside <= most) continue;
            most = inside;
            next = &slot;
        }
        board.charge(50 + 5 * frontier.size());
        const u32 slot = std::exchange(*next, frontier.back());
        frontier.pop_back();
        for (u32 cell : model.problem.slots[slot].cells) {
            if (has_cell_[cell] || is_single(board.letters(cell))) continue;
            has_cell_[cell] = true;
            region_.cells.push_back(cell);
            for (Place place : model.cells[cell]) {
                if (place.slot == NONE || cells_in_slot_[place.slot]++) continue;
                region_.slots.push_back(place.slot);
                if (place.slot != slot) frontier.push_back(place.slot);
            }
        }
    }
    is_closed_ = frontier.empty();
}

}  // namespace cwkit::fill
