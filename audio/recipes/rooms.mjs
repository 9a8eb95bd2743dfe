export const IN_HAND = { seconds: 0.3, brightness: 4000, wet: -16 };
export const NEARBY = { seconds: 0.6, brightness: 2500, wet: -7 };
export const NEXT_DOOR = { seconds: 0.9, brightness: 1400, wet: -3 };
export const EVERYWHERE = { seconds: 2.2, brightness: 2500, wet: -4 };
