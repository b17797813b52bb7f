<!-- Writes the next deal, or corrects the row `corrected`. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { GameView, RowView, SheetView } from '#club/sheets/view';
import type { TypedDeal } from '#engine/games/rules';
import { t } from '@/app/words';
import { lookOf } from '@/games/looks';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';

const { sheet, game, row, corrected } = defineProps<{
  sheet: SheetView;
  game: GameView;
  row: number;
  corrected?: RowView;
}>();
const emit = defineEmits<{ done: [] }>();

const form = useForm();
const look = lookOf(game.terms.rules);
const draft = ref(look.draftOf(game, game.rows[row]));
/** A mark is no deal, and can only be removed. */
const isMark = computed(() => corrected?.deal === null);

async function write(deal: TypedDeal): Promise<void> {
  const { matchId } = sheet;
  const outcome = corrected
    ? await form.send('sheets.correctDeal', { matchId, dealId: corrected.dealId, deal })
    : await form.send('sheets.addDeal', { matchId, game: game.number, row, deal });
  if (outcome.ok) emit('done');
}

async function remove({ dealId }: RowView): Promise<void> {
  const outcome = await form.send('sheets.removeDeal', { matchId: sheet.matchId, dealId });
  if (outcome.ok) emit('done');
}
</script>

<template>
  <AppForm :form class="tight" @submit="write(draft)" @keydown.escape="emit('done')">
    <component
      :is="look.DealFields"
      v-if="!isMark"
      v-model="draft"
      :sheet
      :game
      :correcting="corrected !== undefined"
    />

    <div class="row end">
      <template v-if="corrected">
        <AppButton class="apart" variant="danger" :icon="Trash2" @click="remove(corrected)">
          {{ t('sheet.entry.remove') }}
        </AppButton>
        <AppButton @click="emit('done')">{{ t('app.cancel') }}</AppButton>
      </template>
      <AppButton v-else-if="look.otherDeal" class="apart" @click="write(look.otherDeal.deal)">
        {{ t(look.otherDeal.label) }}
      </AppButton>
      <p v-else class="hint muted">
        {{ look.hint?.(game, draft) }}
      </p>
      <AppButton v-if="!isMark" type="submit" variant="primary">
        {{ t(corrected ? 'sheet.entry.save' : 'sheet.entry.write') }}
      </AppButton>
    </div>
  </AppForm>
</template>

<style scoped>
.apart {
  margin-right: auto;
}

.hint {
  flex: 1 1 0;
  font-size: var(--text-sm);
  line-height: 1.25;
}
</style>
