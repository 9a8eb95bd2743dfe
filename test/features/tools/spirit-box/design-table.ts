/** The published roster and words, written out apart from the pack so that the two can be compared. */
export const GHOSTS = [
  { id: 'wraith', personality: 'aggressive', answers: 75, common: 20 },
  { id: 'onyx', personality: 'aggressive', answers: 75, common: 25 },
  { id: 'trickster', personality: 'contradictory', answers: 75, common: 40 },
  { id: 'banshee', personality: 'shy', answers: 35, common: 25 },
  { id: 'shade', personality: 'shy', answers: 35, common: 30 },
  { id: 'poltergeist', personality: 'chaotic', answers: 55, common: 30 },
  { id: 'phantom', personality: 'chaotic', answers: 55, common: 35 },
  { id: 'stray', personality: 'lost', answers: 45, common: 30 },
  { id: 'drowned', personality: 'lost', answers: 45, common: 25 },
  { id: 'echo', personality: 'contradictory', answers: 75, common: 35 },
];

export const COMMON = ['Here', 'You', 'Me', 'Now', 'Wait', 'Stay', 'Go', 'Look', 'See', 'Come', 'Help'];
export const LIARS = ['Behind', 'Tease', 'Fool', 'Laugh'];

export const WORDS = {
  aggressive: {
    friendly: ['Run', 'Die', 'No'],
    here: ['Behind', 'Close', 'Watching'],
    why: ['Hungry', 'Angry', 'Mine'],
  },
  shy: {
    friendly: ['Hide', 'Quiet', 'Away'],
    here: ['Below', 'Yes', 'Watching'],
    why: ['Waiting', 'Trapped', 'Afraid'],
  },
  chaotic: {
    friendly: ['Play', 'Maybe', 'Fun'],
    here: ['Behind', 'Yes', 'Everywhere'],
    why: ['Mine', 'Bored', 'Games'],
  },
  lost: {
    friendly: ['Who', 'Mother', 'Please'],
    here: ['Below', 'Close', 'Where'],
    why: ['Lost', 'Trapped', 'Waiting'],
  },
};
