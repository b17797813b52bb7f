import type { View } from '../game/games';
import type { Scene } from './scene';
import { tresetteScene } from './tresette-scene';
import { trucoScene } from './truco-scene';

export function sceneOf(view: View): Scene {
  return view.game === 'truco' ? trucoScene(view) : tresetteScene(view);
}
