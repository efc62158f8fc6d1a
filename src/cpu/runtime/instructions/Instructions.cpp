#include "cpu/runtime/instructions/Instructions.h"
#include <unordered_map>

namespace hipify::cpu {
namespace {

struct InstructionsByName {
  std::unordered_map<std::string_view, const Instruction *> Known;

  InstructionsByName() {
    for (const auto Table : {scalarInstructions(), laneInstructions(),
                             waitingInstructions(), serviceInstructions()})
      for (const Instruction &Item : Table)
        Known[Item.Name] = &Item;
  }
};

} // namespace

static void stopAtUnknown(const RuntimeCall &At, void * /*Operands*/) {
  stopAt(At, std::string("the instruction ") + At.TypedName +
                 " is not available on the CPU");
}

/// The compiler takes some instructions within a lane for ones across lanes.
static void executeInEachLane(const RuntimeCall &At, void *Lanes) {
  const Wave &Group = *static_cast<Wave *>(Lanes);
  for (const unsigned Number : LanesOf{Group.Active})
    static_cast<const Instruction *>(At.Data)->Execute(
        At, Group.Lanes[Number].Registers);
}

void bindInstruction(RuntimeCall &At) {
  const auto &Known = forever<InstructionsByName>().Known;
  At.Execute = stopAtUnknown;
  if (*At.Name == 0 || bindMatrixInstruction(At))
    return;
  auto Found = Known.find(At.TypedName);
  if (Found == Known.end())
    Found = Known.find(At.Name);
  if (Found == Known.end())
    return;
  const Instruction &Item = *Found->second;
  if (Item.IsAcrossLanes == ((At.Flags & Reconverges) != 0)) {
    At.Execute = Item.Execute;
  } else if (!Item.IsAcrossLanes) {
    At.Execute = executeInEachLane;
    At.Data = &Item;
  }
}

} // namespace hipify::cpu
