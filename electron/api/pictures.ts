import { z } from 'zod';
import {
  addPictures,
  changePicture,
  giveToSheet,
  listPictures,
  removePicture,
} from '#club/pictures/pictures';
import { PICTURE_LIMITS } from '#engine/pictures/vocabulary';
import { change, query } from './command';
import { matchRef, rowId, tournamentRef, typed } from './inputs';

const owner = z.union([matchRef, tournamentRef]);
const pictureRef = z.object({ pictureId: rowId });
const turns = z.int().min(0).max(3).optional();
const newPicture = z.object({
  name: typed,
  bytes: z.instanceof(Uint8Array),
  isPage: z.boolean().optional(),
  turns,
});

export const pictureCommands = {
  'pictures.list': query(owner, listPictures),
  'pictures.add': change(
    z.object({ owner, pictures: z.array(newPicture).min(1).max(PICTURE_LIMITS.atOnce) }),
    addPictures,
  ),
  'pictures.change': change(
    pictureRef.extend({
      turns,
      caption: typed.optional(),
      inYearbook: z.boolean().optional(),
    }),
    changePicture,
  ),
  'pictures.giveToSheet': change(pictureRef.extend(matchRef.shape), giveToSheet),
  'pictures.remove': change(pictureRef, removePicture),
};
