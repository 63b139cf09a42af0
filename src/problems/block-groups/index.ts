import { defineSimulation } from "../../problem/kit/index.js";
import { definition } from "./definition.js";

export const blockGroups = defineSimulation(definition);
