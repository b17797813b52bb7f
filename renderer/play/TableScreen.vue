<script setup lang="ts">
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import CardTable from './CardTable.vue';
import { useTable } from './store';

const table = useTable();
</script>

<template>
  <CardTable v-if="table.view" :view="table.view" />
  <EmptyState v-else-if="table.refusal" :title="t('play.title')" :text="explain(table.refusal)">
    <AppButton variant="primary" to="/play">{{ t('play.newGame') }}</AppButton>
  </EmptyState>
</template>
