<!-- The game, its rules and who sits where. It starts as the last game was. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import type { Sitter } from '#club/play/table';
import type { SheetView } from '#club/sheets/view';
import type { Rules } from '#engine/games/rules';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import { cardTableOf } from '@/games/looks';
import { usePeople } from '@/members/store';
import RulesForm from '@/rules/RulesForm.vue';
import { withAnyGoal } from '@/rules/choices';
import { playerAt } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';
import SelectField from '@/ui/SelectField.vue';
import CardRanking from './CardRanking.vue';
import SeatField from './SeatField.vue';
import { whoIsSeated } from './seating';

const { usualRules, last } = defineProps<{ usualRules: Rules; last?: SheetView }>();

const MOST_SEATS = 6;
/** What a laptop shows under the ranking of the cards. */
const ROWS_IN_SIGHT = 4;

const router = useRouter();
const form = useForm();
const known = usePeople();
const start = useTemplateRef('start');
const fields = useTemplateRef('fields');
const rules = ref(last?.rules ?? usualRules);
const chosen = ref(Array.from({ length: MOST_SEATS }, (_, seat) => firstChoice(seat)));

const { data: seatings } = liveQuery('play.seatings', () => withAnyGoal(rules.value));
const wantedSeats = ref(last?.sides.flatMap(({ players }) => players).length);
const sides = computed(
  () => seatings.value?.find(({ length }) => length === wantedSeats.value) ?? seatings.value?.[0],
);
const sitters = computed(() => chosen.value.slice(0, sides.value?.length ?? 0));
const seated = computed(() => whoIsSeated(sitters.value, known.all));
const free = computed(() =>
  known.all.filter(
    ({ id }) => !seated.value.some((who) => who.kind === 'known' && who.person.id === id),
  ),
);
const people = computed(() => sitters.value.filter(({ bot }) => !bot).length);

const asksHowMany = computed(() => (seatings.value?.length ?? 0) > 1);
const hasRoomForCards = computed(
  () => sitters.value.length + Number(asksHowMany.value) <= ROWS_IN_SIGHT,
);

function firstChoice(seat: number): Sitter {
  const before = last && playerAt(last, seat);
  return before ?? { personId: null, name: null, bot: seat === 0 ? null : 'club' };
}

function labelOf(seat: number): string {
  const partner = sides.value?.findIndex(
    (side, other) => side === sides.value?.[seat] && other < seat,
  );
  return partner === undefined || partner < 0
    ? t('play.setUp.seat', { number: seat + 1 })
    : t('play.setUp.partnerOf', { number: seat + 1, partner: partner + 1 });
}

function fieldOf(seat: number): string {
  const count = new Set(sides.value).size;
  return `sides.${seat % count}.players.${Math.floor(seat / count)}`;
}

/** The name of that seat, or where there is none the button that deals. */
function focusOn(seat: number): void {
  const field = fields.value?.find((each) => each?.$props.seat === seat);
  (field ?? start.value?.$el)?.focus();
}

async function sitDown(): Promise<void> {
  const inDoubt = seated.value.findIndex(({ kind }) => kind === 'namesakes' || kind === 'twice');
  if (inDoubt >= 0) return focusOn(inDoubt);
  const seats = seated.value.map((who, seat) => {
    const bot = sitters.value[seat]?.bot;
    if (bot) return { bot };
    if (who.kind === 'known') return { personId: who.person.id };
    return { guest: who.kind === 'guest' ? who.name : undefined };
  });
  const begun = await form.send('play.sitDown', { rules: rules.value, seats });
  if (begun.ok) await router.push(`/play/match/${begun.value}`);
}

onMounted(() => start.value?.$el.focus({ preventScroll: true }));
</script>

<template>
  <AppForm :form @submit="sitDown">
    <CardRanking v-if="hasRoomForCards" class="folds" :game="cardTableOf(rules).game" />
    <RulesForm v-model="rules" at-table />
    <SelectField
      v-if="sides && seatings && asksHowMany"
      class="how-many"
      :model-value="sides.length"
      :label="t('rules.sides')"
      :options="
        seatings.map(({ length }) => ({
          value: length,
          label: t('rules.seatings.players', { sides: length }),
        }))
      "
      @update:model-value="wantedSeats = $event"
    />
    <fieldset class="seats">
      <legend class="visually-hidden">{{ t('play.setUp.seats') }}</legend>
      <SeatField
        v-for="(sitter, seat) in sitters"
        ref="fields"
        :key="seat"
        :model-value="sitter"
        :seat
        :label="labelOf(seat)"
        :field="fieldOf(seat)"
        :who="seated[seat] ?? { kind: 'unnamed' }"
        :sitters
        :free
        @named="focusOn(sitters.findIndex(({ bot }, later) => later > seat && !bot))"
        @update:model-value="chosen[seat] = $event"
      />
    </fieldset>
    <template #buttons>
      <p class="note muted">
        {{ people > 1 ? t('play.setUp.shared') : '' }}
        {{ people < sitters.length ? t('play.setUp.withBots') : '' }}
      </p>
      <AppButton ref="start" type="submit" variant="primary" large>{{ t('play.deal') }}</AppButton>
    </template>
  </AppForm>
</template>

<style scoped>
.how-many {
  display: grid;
  grid-template-columns: minmax(0, 12rem) minmax(0, 15rem);
  align-items: center;
  gap: var(--space-3);
}

.seats {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

form :deep(:is(input, select)) {
  scroll-margin-bottom: 5rem;
}

/* The house rules can make the form longer than the window. */
form > :deep(.row.end) {
  position: sticky;
  bottom: 0;
  padding-block: var(--space-1);
  background: var(--paper);
}

.note {
  flex: 1 1 16rem;
  font-size: var(--text-sm);
}
</style>
