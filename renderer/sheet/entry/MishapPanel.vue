<!-- The rarer things that happen to a game: a penalty, a claim, the clock, another target. -->
<script setup lang="ts">
import { Clock } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import type { Outcome } from '@/app/send';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import { sideOptions } from '@/score/wording';

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView }>();
const emit = defineEmits<{ done: [] }>();

const form = useForm();
const place = { matchId: sheet.matchId, game: game.number };
const sides = computed(() => sideOptions(sheet));
const claimer = ref(0);
const goal = ref<number | null>(game.terms.deals ?? game.terms.rules.target);

async function close(sent: Promise<Outcome<unknown>>): Promise<void> {
  if ((await sent).ok) emit('done');
}

function penalise(offender: number, row: number): void {
  void close(form.send('sheets.addDeal', { ...place, row, deal: { kind: 'penalty', offender } }));
}

function claim(right: boolean): void {
  void close(form.send('sheets.claim', { ...place, side: claimer.value, right }));
}
</script>

<template>
  <AppForm :form @submit="close(form.send('sheets.setGoal', { ...place, goal: goal ?? 0 }))">
    <template v-if="game.nextRow !== null">
      <section class="row spread">
        <h2>{{ t('sheet.other.time') }}</h2>
        <AppButton :icon="Clock" @click="close(form.send('sheets.stopByClock', place))">
          {{ t('sheet.other.stop') }}
        </AppButton>
      </section>

      <section v-if="game.offers.entries.includes('penalty')">
        <h2>{{ t('sheet.other.penalty') }}</h2>
        <div class="halves">
          <AppButton
            v-for="{ value, label } in sides"
            :key="value"
            @click="penalise(value, game.nextRow)"
          >
            {{ t('sheet.other.against', { name: label }) }}
          </AppButton>
        </div>
      </section>

      <section v-if="game.offers.claim">
        <SelectField v-model="claimer" :label="t('sheet.other.claim')" :options="sides" />
        <div class="halves">
          <AppButton @click="claim(true)">{{ t('sheet.other.right') }}</AppButton>
          <AppButton @click="claim(false)">{{ t('sheet.other.wrong') }}</AppButton>
        </div>
      </section>
    </template>

    <div v-if="game.hasGoal" class="halves goal">
      <NumberField v-model="goal" name="goal" :label="say(game.onPaper.goalLabel)" :min="1" />
      <AppButton type="submit">{{ t('sheet.other.change-goal') }}</AppButton>
    </div>
  </AppForm>
</template>

<style scoped>
section {
  padding-bottom: var(--space-3);
  border-bottom: 1px solid var(--rule);
}

h2 {
  flex: 1 1 0;
  font: inherit;
  font-weight: 600;
}

.halves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
  margin-top: var(--space-2);
}

.halves > * {
  white-space: normal;
}

.goal {
  align-items: end;
  margin: 0;
}
</style>
