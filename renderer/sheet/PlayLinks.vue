<!-- The ways from a score sheet to the card table: to play its match, or to see it again. -->
<script setup lang="ts">
import { History, Spade } from '@lucide/vue';
import type { SheetView } from '#club/sheets/view';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { gameName, hasSeveralGames } from '@/score/wording';

const { sheet } = defineProps<{ sheet: SheetView }>();
const { data: links } = liveQuery('play.links', () => ({ matchId: sheet.matchId }));
</script>

<template>
  <AppButton
    v-for="game in links?.replays"
    :key="game"
    :icon="History"
    :to="`/play/replay/${sheet.matchId}/${game}`"
  >
    {{
      hasSeveralGames(sheet)
        ? `${t('play.replay.open')}: ${gameName(sheet, game)}`
        : t('play.replay.open')
    }}
  </AppButton>
  <AppButton v-if="links?.canPlay" :icon="Spade" :to="`/play/match/${sheet.matchId}`">
    {{ t('play.playHere') }}
  </AppButton>
</template>
