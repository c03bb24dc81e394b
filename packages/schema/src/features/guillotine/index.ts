import { flag } from '../../common/values.ts';

export const guillotine = {
  id: 'guillotine',
  spawnKeys: {
    guillotine: flag(
      'It is the Guillotine, and brings its own zombie. It `burns` unless that is set to false.',
    ).meta({ needs: 'guillotine' }),
  },
  boxTokens: ['guillotine'],
  // The Guillotine brings a zombie with this trait, and brings it back.
  zombieTraits: ['guillotined'],
  spawnToken: (spawn: { guillotine?: boolean | undefined }): 'guillotine' | undefined =>
    spawn.guillotine ? 'guillotine' : undefined,
} as const;
