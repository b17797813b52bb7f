<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import TournamentSeasons from '@/standings/TournamentSeasons.vue';
import FormatPanel from './FormatPanel.vue';
import GamePanel from './GamePanel.vue';
import OptionsPanel from './OptionsPanel.vue';
import RegulationButtons from './RegulationButtons.vue';
import { useSetUp } from './store';

defineProps<{ overview: Overview }>();

const setUp = useSetUp();
</script>

<template>
  <RegulationButtons v-if="setUp.view?.started && overview.origin === 'app'" :view="setUp.view" />
  <fieldset v-if="setUp.view" class="abreast" :disabled="overview.finished">
    <div class="stack">
      <GamePanel :view="setUp.view" />
      <FormatPanel v-if="overview.origin === 'app'" :view="setUp.view" />
    </div>
    <OptionsPanel :view="setUp.view" open />
  </fieldset>
  <TournamentSeasons :tournament-id="overview.id" />
</template>
