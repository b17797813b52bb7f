<!-- Only a club that has defined a game sees this. A new one is added from any menu of games. -->
<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { ref } from 'vue';
import type { OwnGameView } from '#club/games/own-games';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { t } from '@/app/words';
import OwnGameDialog from '@/rules/OwnGameDialog.vue';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppBadge from '@/ui/AppBadge.vue';
import AppButton from '@/ui/AppButton.vue';
import type { MenuAction } from '@/ui/vocabulary';

const { data: games } = liveQuery('games.own');
const edited = ref<OwnGameView>();

function actionsFor({ game, retired, isUsed }: OwnGameView): (MenuAction | false)[] {
  return [
    {
      label: t(retired ? 'games.bringBack' : 'games.retire'),
      run: () => send('games.retire', { game, retired: !retired }),
    },
    !isUsed && { label: t('games.delete'), run: () => send('games.delete', { game }) },
  ];
}
</script>

<template>
  <section v-if="games?.length" class="paper stack">
    <h2>{{ t('games.own') }}</h2>
    <div v-for="each in games" :key="each.game" class="row">
      <strong class="name">{{ each.name }}</strong>
      <AppBadge v-if="each.retired">{{ t('games.retired') }}</AppBadge>
      <AppButton :icon="Pencil" @click="edited = each">{{ t('app.change') }}</AppButton>
      <ActionMenu
        compact
        :label="t('games.actionsFor', { name: each.name })"
        :actions="actionsFor(each)"
      />
    </div>
    <OwnGameDialog
      v-if="edited"
      :game="edited"
      @saved="edited = undefined"
      @close="edited = undefined"
    />
  </section>
</template>

<style scoped>
.name {
  flex: 1 1 0;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
