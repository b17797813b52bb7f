<!-- What follows when no card is to be played. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { TableView } from '#club/play/view';
import { send } from '@/app/send';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useCompany } from '../company';
import { useTable } from '../store';
import FootNotice from './FootNotice.vue';

const { view } = defineProps<{ view: TableView }>();
const table = useTable();
const company = useCompany();
const router = useRouter();

const text = computed((): string => {
  if (table.refusal) return explain(table.refusal);
  return view.due.kind === 'obstacle' ? t(`play.errors.${view.due.obstacle}`) : '';
});

const dealLabel = computed(() => {
  if (!view.scene) return t('play.deal');
  return view.due.kind === 'game' ? t('play.nextGame') : t(`play.nextDeal.${company.look.game}`);
});

async function playAgain(): Promise<void> {
  const begun = await send('play.again', { matchId: view.matchId });
  if (begun.ok) await router.push(`/play/match/${begun.value}`);
}
</script>

<template>
  <FootNotice :text>
    <AppButton
      v-if="view.due.kind === 'deal' || view.due.kind === 'game'"
      variant="primary"
      large
      data-first-choice
      @click="table.deal"
    >
      {{ dealLabel }}
    </AppButton>
    <AppButton
      v-else-if="view.due.kind === 'obstacle'"
      variant="primary"
      large
      :to="`/sheet/${view.matchId}`"
    >
      {{ t('play.openSheet') }}
    </AppButton>
    <AppButton
      v-else-if="view.sheet.tournament"
      variant="primary"
      large
      data-first-choice
      :to="`/tournament/${view.sheet.tournament.id}`"
    >
      {{ t('play.backToTournament') }}
    </AppButton>
    <AppButton v-else-if="view.scene" variant="primary" large data-first-choice @click="playAgain">
      {{ t('play.again') }}
    </AppButton>
    <AppButton
      v-if="view.canReplay"
      large
      :to="{
        path: `/play/replay/${view.matchId}/${view.game}`,
        query: { deal: view.due.kind === 'deal' ? view.deal : 1 },
      }"
    >
      {{ t('play.replay.open') }}
    </AppButton>
    <slot />
  </FootNotice>
</template>
